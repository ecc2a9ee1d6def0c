"""Facts about the cards of Hide and Eeek! that several tests rely on."""

# A card's `things` start with its scene, pose, hat and prop. The rest are hiding places.
BEFORE_THE_PLACES = 4
