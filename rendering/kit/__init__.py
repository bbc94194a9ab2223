"""What all the games draw with: sprites, type, a canvas and the seats' symbols."""
