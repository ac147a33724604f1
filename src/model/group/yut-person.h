/* Someone who learns and plays on this machine. Only YutPeople changes one. */

#pragma once

#include <gio/gio.h>

#define YUT_TYPE_PERSON (yut_person_get_type ())
G_DECLARE_FINAL_TYPE (YutPerson, yut_person, YUT, PERSON, GObject)

/* @entry is as in the setting “people”. The second call gives a floating one back. */
YutPerson *yut_person_new (GSettings *settings, GVariant *entry);
GVariant *yut_person_to_variant (YutPerson *self);

const char *yut_person_get_id (YutPerson *self);

/* Empty for a first person who has given none; the label is then “Me”. */
const char *yut_person_get_name (YutPerson *self);
char *yut_person_dup_label (YutPerson *self);

/* Games that were played under an earlier name stay theirs. */
void yut_person_rename (YutPerson *self, const char *name);
gboolean yut_person_was_called (YutPerson *self, const char *name);

/* Their lessons, practice and tips. */
GSettings *yut_person_get_progress (YutPerson *self);

/* The first takes the progress out of the settings, and holds it for the second. */
void yut_person_pack_up (YutPerson *self);
void yut_person_unpack (YutPerson *self);
