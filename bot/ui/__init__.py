"""The router for controls, the messages, and their delivery to Discord."""
