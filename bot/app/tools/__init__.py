"""The commands that need no Discord: self-play, the balance report and component files."""
