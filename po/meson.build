i18n.gettext('dovetail', preset: 'glib')
