/* One of the people: their face, name and progress, and a menu to rename or remove them. */

#pragma once

#include "yut-session.h"
#include "yut-text-row.h"

#define YUT_TYPE_PERSON_ROW (yut_person_row_get_type ())
G_DECLARE_FINAL_TYPE (YutPersonRow, yut_person_row, YUT, PERSON_ROW, YutTextRow)

GtkWidget *yut_person_row_new (YutSession *session, YutPerson *person);

/* Asks for the name of @person, or of a new one if that is NULL. */
void yut_person_ask_name (GtkWidget *parent, YutPeople *people, YutPerson *person);
