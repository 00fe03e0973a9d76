"""The questions that a study answers, one a file."""
