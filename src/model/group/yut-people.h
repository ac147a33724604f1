/* The people of a household. There is always at least one, and no two have the same name.
 *
 * Properties: “learner”, the YutPerson whose course is open; “several”. Signals: “changed”, after
 * any change to them, their names or their faces; and then “renamed”, if it was a name.
 */

#pragma once

#include "yut-cast.h"
#include "yut-person.h"

#define YUT_MAX_PEOPLE YUT_MAX_PLAYERS

#define YUT_TYPE_PEOPLE (yut_people_get_type ())
G_DECLARE_FINAL_TYPE (YutPeople, yut_people, YUT, PEOPLE, GObject)

YutPeople *yut_people_new (GSettings *settings);

/* Of YutPerson. */
GListModel *yut_people_get_list (YutPeople *self);
gboolean yut_people_are_several (YutPeople *self);

YutPerson *yut_people_get_learner (YutPeople *self);
void yut_people_set_learner (YutPeople *self, YutPerson *person);

/* Whoever has @name now, or else had it before; or NULL. */
YutPerson *yut_people_find (YutPeople *self, const char *name);

/* Who @player is, or NULL. Someone with no name who plays the computer is the first person. */
YutPerson *yut_people_find_player (YutPeople *self, const YutSetup *setup, guint player);

/* Whether @person, or a new one if that is NULL, can have @name. */
gboolean
yut_people_check_name (YutPeople *self, const YutPerson *person, const char *name, GError **error);

/* Both need a name that passes that check. */
YutPerson *yut_people_add (YutPeople *self, const char *name);
void yut_people_rename (YutPeople *self, YutPerson *person, const char *name);

YutFace yut_people_get_face (YutPeople *self, YutPerson *person);
void yut_people_set_face (YutPeople *self, YutPerson *person, YutFace face);

/* There must be several. The person keeps their progress for as long as they are held. */
void yut_people_remove (YutPeople *self, YutPerson *person);

/* If their name has been taken meanwhile, it gains a number. */
void yut_people_put_back (YutPeople *self, YutPerson *person, guint index);
