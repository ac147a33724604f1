/* One player of the game that is being set up.
 *
 * Properties: “name”, as typed, and “kind”, a YutPlayerKind, which can both be set; “default-name”
 * and “side”.
 */

#pragma once

#include "yut-values.h"

/* A person, and the four levels. The baselines are for files and the command line. */
#define YUT_N_OFFERED_KINDS 5
extern const YutPlayerKind yut_kinds_as_offered[YUT_N_OFFERED_KINDS];

#define YUT_TYPE_MEMBER (yut_member_get_type ())
G_DECLARE_FINAL_TYPE (YutMember, yut_member, YUT, MEMBER, GObject)

/* @name may be NULL. */
YutMember *yut_member_new (const char *name, YutPlayerKind kind);
const char *yut_member_get_name (YutMember *self);
YutPlayerKind yut_member_get_kind (YutMember *self);
guint yut_member_get_side (YutMember *self);

/* From 0, in the order in which the side's members throw. */
guint yut_member_get_rank (YutMember *self);

/* The name or, without one, the default name. */
char *yut_member_dup_label (YutMember *self);
gboolean yut_member_has_name (YutMember *self);

/* A person with no name, whose place the next name takes. */
gboolean yut_member_is_vacant (YutMember *self);

/* For the line-up, which alone knows where everyone is. */
void yut_member_set_place (YutMember *self, guint side, guint rank, guint team_size);
