"""What stands between the network and the routes: limits, the password, origins and headers."""
