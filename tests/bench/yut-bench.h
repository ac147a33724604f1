/* The parts of the computer's benchmark, and what they share. */

#pragma once

#include "yut-judge.h"

typedef struct
{
  const char *rules;
  guint n_sides;
} YutBenchTable;

/* Each preset's usual tables; two teams are two sides to the computer. Ends with NULL rules. */
extern const YutBenchTable yut_bench_tables[];

YutRules yut_bench_rules (const YutBenchTable *table);

/* Starts a line of figures about @table. */
void yut_bench_print_table (const YutBenchTable *table);

typedef YutMove (*YutBenchChooser) (const YutPosition *position,
                                    const YutRules *rules,
                                    gpointer data);

/* Plays game @number and returns the winner. @seen, if not NULL, gets every position. */
guint yut_bench_play (
    const YutBenchTable *table, guint number, YutBenchChooser choose, gpointer data, GArray *seen);

/* The table's own network with no search. It takes no data. */
YutMove yut_bench_glance (const YutPosition *position, const YutRules *rules, gpointer data);

void yut_bench_exact (void);
void yut_bench_family (void);
void yut_bench_party (void);
void yut_bench_ladder (void);
void yut_bench_master (void);
void yut_bench_calibration (void);
void yut_bench_time (void);
void yut_bench_time_at (const YutBenchTable *table);
void yut_bench_hint (void);
void yut_bench_reasons (void);
void yut_bench_fresh_reasons (void);
void yut_bench_evaluator (void);
void yut_bench_networks (void);

/* The same source, compiled without vectorising. */
void plain_yut_network_evaluate (const YutNetwork *self,
                                 const YutFirstLayer *shared,
                                 const YutInputs *inputs,
                                 guint n_sides,
                                 YutActivations *result);
