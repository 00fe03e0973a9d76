"""Tables and seats, bots and clocks, over HTTP and a WebSocket."""
