"""The JSON format. Each value's shape is declared once, and gives its writer, reader and schema."""
