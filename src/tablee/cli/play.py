def play() -> None:
    raise ValueError("not written yet")
