"""The learned player, and what is built on its estimates. `training/README.md` tells how."""
