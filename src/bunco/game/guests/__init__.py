"""Who is on the list: latecomers, leavers and alternates."""
