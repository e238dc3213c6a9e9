"""The hand record: text that a person can type from a real table."""

from play.engine.record.lines import MAX_RECORD_BYTES
from play.engine.record.reader import read_record, read_records
from play.engine.record.record import Record
from play.engine.record.writer import write_game, write_record

__all__ = [
    "MAX_RECORD_BYTES",
    "Record",
    "read_record",
    "read_records",
    "write_game",
    "write_record",
]
