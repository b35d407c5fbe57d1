"""What the page shows, as JSON. No view names a face-down card."""
