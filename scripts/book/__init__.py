"""Sets up, runs and publishes the book."""

import sys

# jsonschema does without this. Importing it builds a parser of IRIs, which no notebook's
# schema uses, and that would add a second to every command.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
