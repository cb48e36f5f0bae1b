"""What people read: the terminal, reports and exports."""
