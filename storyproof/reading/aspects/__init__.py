"""What a sentence says of looks, ages, kin, counts, times, abilities and knowledge, whatever the construction."""
