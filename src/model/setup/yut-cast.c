#include "yut-cast.h"

#include <glib/gi18n.h>

#include "yut-name.h"
#include "yut-settings.h"

/* Odd, so that each of two sides gets them all. */
#define N_YOUNG_FACES 5

YUT_DEFINE_PLAIN_TYPE (YutCast, yut_cast)

static const struct
{
  const char *key;
  const char *name;
  /* What families call such a person, as name keys between spaces. */
  const char *kin;
} faces[YUT_N_FACES] = {
  { "woman", NC_ ("face", "Woman"), " 엄마 어머니 mum mom mummy mommy mother eomma umma " },
  { "man", NC_ ("face", "Man with glasses"), " 아빠 아버지 dad daddy father appa " },
  { "girl", NC_ ("face", "Girl"), " 딸 손녀 " },
  { "boy", NC_ ("face", "Boy"), " 아들 손자 " },
  { "grandmother", NC_ ("face", "Grandmother"),
    " 할머니 외할머니 grandma grandmother granny gran nan nana halmeoni " },
  { "grandfather", NC_ ("face", "Grandfather"),
    " 할아버지 외할아버지 grandpa grandfather grandad harabeoji " },
  { "aunt", NC_ ("face", "Woman with curls"), " 이모 고모 숙모 aunt auntie imo " },
  { "uncle", NC_ ("face", "Man with a beard"), " 삼촌 외삼촌 이모부 고모부 uncle samchon " },
  { "sister", NC_ ("face", "Young woman"), " 언니 누나 sister " },
  { "brother", NC_ ("face", "Young man"), " 오빠 형 brother " },
  { "friend", NC_ ("face", "Friend with red hair"), "" },
  { "baby", NC_ ("face", "Toddler"), " 아기 막내 baby " },
  { "rabbit", NC_ ("face", "Rabbit"), "" },
  { "fox", NC_ ("face", "Fox"), "" },
  { "tiger", NC_ ("face", "Tiger"), "" },
  { "goblin", NC_ ("face", "Goblin"), "" },
  { "magpie", NC_ ("face", "Magpie"), "" },
};

/* No name has a line break, so a place's key is no name's. */
char *
yut_cast_dup_key (const YutSetup *setup, guint player)
{
  return setup->names[player] != NULL
             ? yut_name_dup_key (setup->names[player])
             : g_strdup_printf ("\n%u.%u", yut_setup_side_of (setup, player),
                                player / setup->n_sides);
}

/* YUT_N_FACES if it is still open. */
static YutFace
find_own_face (GVariant *chosen, const YutSetup *setup, guint player)
{
  g_autofree char *key = yut_cast_dup_key (setup, player);
  g_autofree char *word = g_strconcat (" ", key, " ", NULL);
  const char *stored = "";

  if (setup->kinds[player] != YUT_PLAYER_PERSON)
    return YUT_FACE_RABBIT + MAX (setup->kinds[player], YUT_PLAYER_BEGINNER) - YUT_PLAYER_BEGINNER;

  if (chosen != NULL)
    g_variant_lookup (chosen, key, "&s", &stored);
  for (YutFace face = 0; face < YUT_N_HUMAN_FACES; face++)
    if (*stored != '\0' ? g_str_equal (stored, faces[face].key)
                        : strstr (faces[face].kin, word) != NULL)
      return face;

  return YUT_N_FACES;
}

const char *
yut_face_get_key (YutFace face)
{
  return faces[face].key;
}

const char *
yut_face_get_name (YutFace face)
{
  return g_dpgettext2 (NULL, "face", faces[face].name);
}

YutCast
yut_cast_for_setup (GSettings *settings, const YutSetup *setup)
{
  /* The young and the grown-up come before the very old and the very young. */
  static const YutFace order[YUT_N_HUMAN_FACES] = {
    YUT_FACE_WOMAN,  YUT_FACE_BROTHER,     YUT_FACE_GIRL,        YUT_FACE_BOY,
    YUT_FACE_SISTER, YUT_FACE_MAN,         YUT_FACE_FRIEND,      YUT_FACE_UNCLE,
    YUT_FACE_AUNT,   YUT_FACE_GRANDFATHER, YUT_FACE_GRANDMOTHER, YUT_FACE_BABY
  };
  g_autoptr (GVariant) chosen =
      settings != NULL ? g_settings_get_value (settings, YUT_FACES_KEY) : NULL;
  guint n_uses[YUT_N_FACES + 1] = { 0 };
  YutCast cast = { 0 };
  guint n_players = 0;

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player))
      {
        n_uses[cast.faces[player] = find_own_face (chosen, setup, player)]++;
        n_players++;
      }

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (cast.faces[player] == YUT_N_FACES)
      {
        YutFace rarest = order[0];

        /* A class has to share faces anyway, and so keeps to the young ones. */
        for (guint i = 0; i < (n_players > YUT_N_HUMAN_FACES ? N_YOUNG_FACES : YUT_N_HUMAN_FACES);
             i++)
          if (n_uses[order[i]] < n_uses[rarest])
            rarest = order[i];
        n_uses[cast.faces[player] = rarest]++;
      }

  return cast;
}

void
yut_cast_choose (GSettings *settings, const YutSetup *setup, guint player, YutFace face)
{
  g_autoptr (GVariant) before = g_settings_get_value (settings, YUT_FACES_KEY);
  g_autoptr (GVariantDict) chosen = g_variant_dict_new (before);
  g_autofree char *key = yut_cast_dup_key (setup, player);

  g_variant_dict_insert (chosen, key, "s", faces[face].key);
  yut_settings_update (settings, YUT_FACES_KEY, g_variant_dict_end (chosen));
}

void
yut_cast_remember (GSettings *settings, const YutSetup *setup)
{
  YutCast cast = yut_cast_for_setup (settings, setup);

  for (guint player = 0; player < YUT_MAX_PLAYERS; player++)
    if (yut_setup_has_player (setup, player) && setup->names[player] != NULL
        && setup->kinds[player] == YUT_PLAYER_PERSON)
      yut_cast_choose (settings, setup, player, cast.faces[player]);
}
