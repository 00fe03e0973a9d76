game-title = Tilt
