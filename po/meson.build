# build-aux/update-translations maintains the template; this compiles and installs the catalogs.
catalogs = i18n.gettext('dovetail')[0]
