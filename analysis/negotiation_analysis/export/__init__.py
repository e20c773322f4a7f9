"""Tables and chats as files."""
