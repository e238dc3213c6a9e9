"""The group for those who write a club's puzzles and lessons. It can see no account."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.db import DEFAULT_DB_ALIAS

NAME = "Teachers"
RIGHTS = [
    f"{act}_{model}"
    for model in ("staffpuzzle", "stafflesson", "staffstep")
    for act in ("view", "add", "change", "delete")
] + ["view_variant", "view_puzzlereport"]


def add_teachers_group(
    apps: Apps = installed, using: str = DEFAULT_DB_ALIAS, **kwargs: Any
) -> None:
    """Receives `post_migrate`. A group that is there is left as staff have made it."""
    try:
        apps.get_model("tutorial", "StaffLesson")
        group, permission = (apps.get_model("auth", name) for name in ("Group", "Permission"))
    except LookupError:  # migrated to an earlier release
        return
    teachers, is_new = group.objects.using(using).get_or_create(name=NAME)
    if is_new:
        for label in ("tutorial", "play"):  # Django would make these only after this receiver
            create_permissions(installed.get_app_config(label), 0, using=using, apps=apps)
        teachers.permissions.set(permission.objects.using(using).filter(codename__in=RIGHTS))
