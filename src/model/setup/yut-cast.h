/* Every player's face. A person's name keeps its face from game to game, and each level has its
 * own. */

#pragma once

#include <gio/gio.h>

#include "yut-values.h"

typedef enum
{
  YUT_FACE_WOMAN,
  YUT_FACE_MAN,
  YUT_FACE_GIRL,
  YUT_FACE_BOY,
  YUT_FACE_GRANDMOTHER,
  YUT_FACE_GRANDFATHER,
  YUT_FACE_AUNT,
  YUT_FACE_UNCLE,
  YUT_FACE_SISTER,
  YUT_FACE_BROTHER,
  YUT_FACE_FRIEND,
  YUT_FACE_BABY,
  /* The four levels, and the teacher. */
  YUT_FACE_RABBIT,
  YUT_FACE_FOX,
  YUT_FACE_TIGER,
  YUT_FACE_GOBLIN,
  YUT_FACE_MAGPIE,
  YUT_N_FACES,
} YutFace;

#define YUT_N_HUMAN_FACES YUT_FACE_RABBIT
#define YUT_FACES_KEY "faces"

typedef struct
{
  YutFace faces[YUT_MAX_PLAYERS];
} YutCast;

#define YUT_TYPE_CAST (yut_cast_get_type ())
GType yut_cast_get_type (void);

/* The word that a face is stored and drawn by; and what it is called, translated. */
const char *yut_face_get_key (YutFace face);
const char *yut_face_get_name (YutFace face);

/* What a player's choices are stored under: their name or, without one, their place. */
char *yut_cast_dup_key (const YutSetup *setup, guint player);

/* People who have chosen none get one that fits their name, or else one that is still free.
 * @settings may be NULL. */
YutCast yut_cast_for_setup (GSettings *settings, const YutSetup *setup);

/* For a player with no name, the choice stays with their place at the table. */
void yut_cast_choose (GSettings *settings, const YutSetup *setup, guint player, YutFace face);

/* Lets each named person of @setup keep the face that they have now. */
void yut_cast_remember (GSettings *settings, const YutSetup *setup);
