"""The whole database as text, for a test to search."""

from django.contrib.sessions.models import Session
from django.db import connection


def rows_by_table():
    """Every row of every table, with the sessions decoded."""
    rows = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            rows[table] = sorted(map(str, cursor.fetchall()))
    rows["django_session"] = sorted(str(row.get_decoded()) for row in Session.objects.all())
    return rows


def tables_with(word):
    return [name for name, rows in rows_by_table().items() if word.lower() in str(rows).lower()]
