"""The rules of the Fursas, a topic a file. `declaring`, then `rolling`, follow a Test from start to end."""
