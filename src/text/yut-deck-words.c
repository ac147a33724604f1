#include "yut-deck-words.h"

#include <glib/gi18n.h>

/* Anyone can do them sitting down, and none is at anybody's expense. */
static const char *const missions[] = {
  N_ ("Wish everyone a happy New Year, with your deepest bow."),
  N_ ("Tell the person on your left one thing that you like about them."),
  N_ ("Give everyone on the other side a high five."),
  N_ ("Oink like the pig, until someone laughs."),
  N_ ("Make the sounds of all five animals: pig, dog, sheep, cow and horse."),
  N_ ("Sing one line of a song that everyone knows."),
  N_ ("Do a shoulder dance while everyone counts to ten."),
  N_ ("Say one thing that you’re hoping for this year."),
  N_ ("Thank someone in this room for something that they did."),
  N_ ("Act out an animal with no sound, until someone guesses it."),
  N_ ("Make up a cheer for your side, and lead it."),
  N_ ("Name five foods before everyone counts to ten."),
  N_ ("Pull your funniest face, and hold it for three seconds."),
  N_ ("Ask the oldest person here what they played as a child."),
  N_ ("Ask the youngest person here what they like best, and why."),
  N_ ("Make a heart with your arms, together with your neighbour."),
  N_ ("Clap a rhythm, and have everyone clap it back."),
  N_ ("Tell everyone the best thing that happened to you this week."),
  N_ ("Hum a tune until someone names it."),
  N_ ("Show how you’ll celebrate if you win."),
  N_ ("Say something kind to the side that is behind."),
  N_ ("Play rock, paper, scissors with someone on the other side."),
  N_ ("Describe the next throw like a sports commentator."),
  N_ ("Pretend to eat a very hot bowl of rice cake soup."),
  N_ ("Lead everyone in a big stretch."),
  N_ ("Say hello in as many languages as you can."),
  N_ ("Draw something in the air, until someone guesses it."),
  N_ ("Count backwards from twenty, as fast as you can."),
  N_ ("Give the person on your right a good wish for the year."),
  N_ ("Strike a pose with your whole side, as if for a photo."),
};

/* Translators: each is the back of a card with a Korean word: what it means, and how it is said. */
static const char *const words[][2] = {
  { "안녕하세요", N_ ("Hello (annyeonghaseyo)") },
  { "감사합니다", N_ ("Thank you (gamsahamnida)") },
  { "미안해요", N_ ("I’m sorry (mianhaeyo)") },
  { "네", N_ ("Yes (ne)") },
  { "아니요", N_ ("No (aniyo)") },
  { "하나", N_ ("One (hana)") },
  { "둘", N_ ("Two (dul)") },
  { "셋", N_ ("Three (set)") },
  { "넷", N_ ("Four (net)") },
  { "다섯", N_ ("Five (daseot)") },
  { "돼지", N_ ("Pig (dwaeji)") },
  { "개", N_ ("Dog (gae)") },
  { "양", N_ ("Sheep (yang)") },
  { "소", N_ ("Cow (so)") },
  { "말", N_ ("Horse (mal)") },
  { "엄마", N_ ("Mum (eomma)") },
  { "아빠", N_ ("Dad (appa)") },
  { "할머니", N_ ("Grandmother (halmeoni)") },
  { "할아버지", N_ ("Grandfather (harabeoji)") },
  { "친구", N_ ("Friend (chingu)") },
  { "선생님", N_ ("Teacher (seonsaengnim)") },
  { "집", N_ ("House, or home (jip)") },
  { "학교", N_ ("School (hakgyo)") },
  { "책", N_ ("Book (chaek)") },
  { "물", N_ ("Water (mul)") },
  { "밥", N_ ("Cooked rice, or a meal (bap)") },
  { "떡국", N_ ("Rice cake soup (tteokguk)") },
  { "맛있어요", N_ ("It’s delicious (masisseoyo)") },
  { "설날", N_ ("Lunar New Year’s Day (Seollal)") },
  { "사랑해요", N_ ("I love you (saranghaeyo)") },
};

GArray *
yut_deck_words_missions (void)
{
  GArray *cards = yut_cards_new ();

  for (guint i = 0; i < G_N_ELEMENTS (missions); i++)
    yut_cards_add (cards, _ (missions[i]), NULL);

  return cards;
}

GArray *
yut_deck_words_korean (void)
{
  GArray *cards = yut_cards_new ();

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    yut_cards_add (cards, words[i][0], _ (words[i][1]));

  return cards;
}
