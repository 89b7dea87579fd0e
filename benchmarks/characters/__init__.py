"""Whether the characters play, deal and understand as they are said to."""
