#pragma once

#include <gio/gio.h>

/* In the language now in force. */
GMenuModel *yut_main_menu_new (void);
