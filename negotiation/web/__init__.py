"""The pages on which a run is watched and played, and the server behind them."""
