/* The teams and the terms of a new knock-out, and the button that makes the draw. */

#pragma once

#include <adwaita.h>

#include "yut-session.h"

#define YUT_TYPE_ENTRY_FORM (yut_entry_form_get_type ())
G_DECLARE_FINAL_TYPE (YutEntryForm, yut_entry_form, YUT, ENTRY_FORM, AdwBin)

GtkWidget *yut_entry_form_new (YutSession *session);
