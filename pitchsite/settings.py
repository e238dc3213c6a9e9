"""Settings, read from the environment. docs/deploying.md lists the variables."""

from datetime import timedelta
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.utils.crypto import salted_hmac

from pitchsite import environment
from pitchsite.datadir import data_dir, secret_key

CHECKOUT = Path(__file__).resolve().parent.parent
DATA_DIR = data_dir()
OWN_KEY = secret_key(DATA_DIR)  # this makes the directory too
SECRET_KEY = environment.given("PITCH_SECRET_KEY") or OWN_KEY
DEBUG = environment.given("PITCH_DEBUG").lower() in ("1", "true", "yes")
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *environment.given("PITCH_ALLOWED_HOSTS").replace(",", " ").split(),
]

SITE_URL = environment.address("PITCH_URL", ("http", "https"), "https://pitch.example.org")
IS_HTTPS = bool(SITE_URL and SITE_URL.scheme == "https")
PROXIES = environment.whole_number("PITCH_PROXIES", int(IS_HTTPS))
if SITE_URL:
    ALLOWED_HOSTS.append(environment.bracketed(SITE_URL.hostname or ""))
    CSRF_TRUSTED_ORIGINS = [f"{SITE_URL.scheme}://{SITE_URL.netloc.lower()}"]
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
elif IS_HTTPS:
    raise ImproperlyConfigured("An https PITCH_URL needs a proxy. Set PITCH_PROXIES to 1 or more.")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = IS_HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if IS_HTTPS else 0
# These would have HSTS cover subdomains, where a club may have other sites that lack TLS.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_FAILURE_VIEW = "pitchsite.errors.csrf_failure"
CONTACT = environment.contact("PITCH_CONTACT")

INSTALLED_APPS = [
    "pitchsite",
    "tutorial",
    "play",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "axes",
]
MIDDLEWARE = [
    "pitchsite.middleware.content_security_policy",
    "django.middleware.csrf.CsrfViewMiddleware",  # this early, as error pages have a form too
    "pitchsite.middleware.Doorkeeper",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "pitchsite.middleware.unindexed_downloads",  # after WhiteNoise, to leave the images out
    "django.middleware.gzip.GZipMiddleware",
    "pitchsite.middleware.LockWatch",
    "pitchsite.cookies.Sessions",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
    "tutorial.today.days.note_practice",
    "pitchsite.accounts.overtaken.DeletionWatch",
]
ROOT_URLCONF = "pitchsite.urls"
GAME_LINKS = "tutorial.views.game_links"
WSGI_APPLICATION = "pitchsite.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the top-level templates inside the pitchsite app.
        "DIRS": [CHECKOUT / "templates"] if (CHECKOUT / "manage.py").exists() else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["play.templatetags.cards", "play.templatetags.links"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "pitchsite.preferences.context",
            ],
        },
    }
]

# A connection is kept, and checked before each request so that the site outlives an outage.
DATABASES = {
    "default": environment.database(DATA_DIR)
    | {"CONN_MAX_AGE": 0 if DEBUG else None, "CONN_HEALTH_CHECKS": True}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
LOGIN_URL, LOGIN_REDIRECT_URL, LOGOUT_REDIRECT_URL = "sign_in", "progress", "home"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
# By name and address together: one learner's slips must not lock a whole class out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT, AXES_COOLOFF_TIME = 6, timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "play.web.limits.client_address"
AXES_USERNAME_CALLABLE = "pitchsite.accounts.lockouts.locked_name"
AXES_LOCKOUT_CALLABLE = "pitchsite.errors.locked_out"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True

MAIL_SERVER = environment.address("PITCH_SMTP_URL", ("smtp", "smtps"), "smtp://user:password@host")
SENDS_MAIL = MAIL_SERVER is not None
if MAIL_SERVER:
    # A reset link is built from the Host header, which only PITCH_URL pins down.
    if not SITE_URL:
        raise ImproperlyConfigured("PITCH_SMTP_URL needs PITCH_URL, for the links in the mail.")
    globals().update(environment.mail(MAIL_SERVER))
    DEFAULT_FROM_EMAIL = environment.given("PITCH_MAIL_FROM") or f"pitch@{SITE_URL.hostname}"

# It follows from the key, so that not even a second Pitch School on this host shares a cookie.
SITE_MARK = salted_hmac("cookies", "", SECRET_KEY, algorithm="sha256").hexdigest()[:6]
COOKIE_PREFIX = f"pitch_{SITE_MARK}_"
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = COOKIE_PREFIX + "session", COOKIE_PREFIX + "csrf"
MESSAGE_STORAGE = "pitchsite.cookies.Messages"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# A guest who has been away this long has lost their cookie, and may be pruned.
GUEST_DAYS = timedelta(seconds=SESSION_COOKIE_AGE).days + 1
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
TIME_ZONE = "UTC"
USE_I18N = False

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}}

# With DEBUG off, Django would otherwise report a fault to nobody.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"outages": {"()": "pitchsite.outages.OneLine"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "level": "ERROR", "filters": ["outages"]}
    },
    "root": {"handlers": [] if DEBUG else ["stderr"]},
}
