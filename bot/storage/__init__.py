"""All the SQL, and the migrations."""
