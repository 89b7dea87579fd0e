"""Understanding what people say to the characters, in German and English."""
