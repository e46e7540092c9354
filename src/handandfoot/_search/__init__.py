"""Finding legal melds: `legal_actions`, `Draft`, and the exact search behind them."""
