"""Rules, levels and progress. The game never draws, and is handed its time and its storage."""
