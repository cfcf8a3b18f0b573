"""Files and text become stories, passages and sentences."""
