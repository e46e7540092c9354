"""What lies on the table: melds, books, teams and scores."""
