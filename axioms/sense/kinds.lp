% The kinds in WordNet that the sense rules turn on. This file has no rules.

% Things of one family are kept together.
family_kind(food, ("edible_fruit.n.01"; "food.n.01"; "food.n.02")).
family_kind(kitchenware, ("bowl.n.01"; "drinking_vessel.n.01"; "kitchen_utensil.n.01"; "opener.n.03")).
family_kind(kitchenware, "tableware.n.01").
family_kind(clothes, ("bedclothes.n.01"; "clothing.n.01"; "footwear.n.02"; "jewelry.n.01"; "piece_of_cloth.n.01")).
family_kind(toiletries, ("cleansing_agent.n.01"; "comb.n.01"; "dental_floss.n.01"; "dressing.n.04"; "hairbrush.n.01")).
family_kind(toiletries, ("hairpin.n.01"; "medicine.n.02"; "razor.n.01"; "toilet_tissue.n.01"; "toiletry.n.01")).
family_kind(toiletries, "toothbrush.n.01").
family_kind(stationery, ("book.n.02"; "paper.n.01"; "paper_fastener.n.01"; "publication.n.01")).
family_kind(stationery, "writing_implement.n.01").
family_kind(tools, ("adhesive_material.n.01"; "brush.n.02"; "cleaning_implement.n.01"; "coating.n.01")).
family_kind(tools, ("fastener.n.02"; "hose.n.03"; "line.n.18"; "needle.n.03"; "tool.n.01")).
family_kind(gadgets, ("calculator.n.02"; "computer.n.01"; "electronic_equipment.n.01"; "home_appliance.n.01")).
family_kind(gadgets, ("lighter.n.02"; "measuring_instrument.n.01"; "optical_instrument.n.01")).
family_kind(gadgets, ("photographic_equipment.n.01"; "printer.n.02"; "printer.n.03"; "source_of_illumination.n.01")).
family_kind(gadgets, "telephone.n.01").
family_kind(play, ("game_equipment.n.01"; "plaything.n.01"; "sports_equipment.n.01"; "sports_implement.n.01")).
family_kind(music, "musical_instrument.n.01").

% Weapons, and what one doesn't ask a friend for.
unwelcome_kind(("contraceptive.n.01"; "drug_of_abuse.n.01"; "undergarment.n.01"; "weapon.n.01"; "weaponry.n.01")).

% Buildings, vehicles and the parts of larger things.
fixed_kind(("appendage.n.03"; "baseball_equipment.n.01"; "building_material.n.01"; "conductor.n.04")).
fixed_kind(("conveyance.n.03"; "facility.n.01"; "light_bulb.n.01"; "man.n.10"; "mechanism.n.05"; "opening.n.10")).
fixed_kind(("slide_fastener.n.01"; "spar.n.02"; "structure.n.01"; "support.n.10"; "surface.n.01"; "system.n.01")).
fixed_kind("way.n.06").
fixed_kind("safety_belt.n.01").

% What one uses where it stands.
bulky_kind(("bathtub.n.01"; "cooling_system.n.02"; "desktop_computer.n.01"; "fixture.n.01"; "floor_cover.n.01")).
bulky_kind(("furniture.n.01"; "goal.n.03"; "heater.n.01"; "keyboard_instrument.n.01"; "oven.n.01")).
bulky_kind(("slot_machine.n.01"; "storage_space.n.01"; "stove.n.01"; "tank.n.02"; "white_goods.n.01")).

% What fits in a bag, and the exceptions.
small_kind(("baked_goods.n.01"; "ball.n.01"; "bottle.n.01"; "brush.n.02"; "camera.n.01"; "candy.n.01"; "cheese.n.01")).
small_kind(("crockery.n.01"; "cutlery.n.02"; "drinking_vessel.n.01"; "edge_tool.n.01"; "edible_fruit.n.01")).
small_kind(("edible_nut.n.01"; "footwear.n.02"; "garment.n.01"; "hand_tool.n.01"; "handwear.n.01"; "headdress.n.01")).
small_kind(("jewelry.n.01"; "kitchen_utensil.n.01"; "optical_instrument.n.01"; "piece_of_cloth.n.01")).
small_kind(("plaything.n.01"; "publication.n.01"; "sandwich.n.01"; "toiletry.n.01"; "vegetable.n.01"; "watch.n.01")).
small_kind(("woodwind.n.01"; "writing_implement.n.01")).
long_kind(("bedclothes.n.01"; "coat.n.01"; "hoe.n.01"; "pitchfork.n.01"; "punching_bag.n.02"; "scythe.n.01")).
long_kind(("shovel.n.01"; "spade.n.02"; "suit.n.01"; "ax.n.01"; "bassoon.n.01"; "bass_clarinet.n.01"; "blender.n.01")).
long_kind(("broom.n.01"; "swab.n.02"; "vacuum.n.04"; "bucket.n.01"; "keyboard_instrument.n.01"; "bass.n.07")).

% What is used up, or comes by the boxful.
consumable_kind(("paper_fastener.n.01"; "dressing.n.04"; "envelope.n.01"; "pin.n.09"; "nail.n.02"; "screw.n.04")).
consumable_kind(("match.n.01"; "candle.n.01"; "rag.n.01"; "toiletry.n.01"; "cleansing_agent.n.01"; "paper.n.01")).
consumable_kind(("hairpin.n.01"; "clip.n.03"; "staple.n.05"; "cord.n.01")).
consumable_kind(("staple.n.04"; "rope.n.01"; "sack.n.01")).

% What one grows fond of.
keepsake_kind(("musical_instrument.n.01"; "jewelry.n.01"; "timepiece.n.01"; "camera.n.01"; "plaything.n.01")).
keepsake_kind(("coat.n.01"; "sweater.n.01"; "hat.n.01"; "dress.n.01"; "suit.n.01"; "scarf.n.01"; "boot.n.01")).
keepsake_kind(("quilt.n.01"; "sports_equipment.n.01"; "sports_implement.n.01"; "binoculars.n.01"; "sunglasses.n.01")).
keepsake_kind(("typewriter.n.01"; "sewing_machine.n.01"; "computer.n.01"; "vase.n.01"; "lantern.n.01")).
keepsake_kind(("chair.n.01"; "sofa.n.01"; "stool.n.01"; "bookcase.n.01"; "desk.n.01"; "chest_of_drawers.n.01")).
keepsake_kind(("rug.n.01"; "mirror.n.01"; "lamp.n.02"; "blanket.n.01"; "shoe.n.01"; "umbrella.n.01")).
keepsake_kind(("cooking_utensil.n.01"; "kettle.n.01"; "mug.n.04"; "toaster.n.02"; "football.n.02"; "book.n.02")).
keepsake_kind(("microwave.n.02"; "blender.n.01"; "electronic_equipment.n.01"; "receiver.n.01"; "baggage.n.01")).
keepsake_kind(("backpack.n.01"; "fountain_pen.n.01"; "shirt.n.01"; "jean.n.01"; "bed.n.01"; "coffee_table.n.01")).

% What a home has several of.
trifle_kind(("tableware.n.01"; "bowl.n.01"; "drinking_vessel.n.01"; "writing_implement.n.01"; "knife.n.01")).
trifle_kind(("piece_of_cloth.n.01"; "bag.n.01"; "book.n.02")).

% The sections of a band.
section_kind(("stringed_instrument.n.01"; "wind_instrument.n.01"; "percussion_instrument.n.01")).

% Containers that one carries, and that take anything small.
roomy_kind(("backpack.n.01"; "bag.n.01"; "bag.n.06"; "basket.n.01"; "box.n.01"; "carryall.n.01"; "carton.n.02")).
roomy_kind(("crate.n.01"; "duffel_bag.n.01"; "satchel.n.01"; "shopping_bag.n.01"; "shoulder_bag.n.01")).

% Where a story can be set, and the places that one sets out for.
place_kind(("apartment.n.01"; "basement.n.01"; "farm_building.n.01"; "garden.n.01"; "gymnasium.n.02")).
place_kind(("hospital.n.01"; "hotel.n.01"; "lab.n.01"; "loft.n.02"; "mercantile_establishment.n.01"; "office.n.01")).
place_kind(("outbuilding.n.01"; "restaurant.n.01"; "room.n.01"; "school.n.02"; "workshop.n.01"; "yard.n.02")).
venue_kind(("gymnasium.n.02"; "hospital.n.01"; "hotel.n.01"; "mercantile_establishment.n.01"; "restaurant.n.01")).
venue_kind("school.n.02").
