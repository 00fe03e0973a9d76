def replay() -> None:
    raise ValueError("not written yet")
