"""Settings, the command line, the client and the demo."""
