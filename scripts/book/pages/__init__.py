"""Makes notebooks into the pages of one copy, from which all that is published is made."""
