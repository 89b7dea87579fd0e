"""The steps from each earlier schema to the present one. A released step is never edited."""
