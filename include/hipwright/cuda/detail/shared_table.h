// A table of numbers that all sources and threads of a program share, in C and C++. It holds what one of CUDA's handles
// stands for and ROCm's has no place for.
#pragma once

#include <stdint.h>
#include <stdlib.h>

struct hipwright_entry {
  uintptr_t key, value;
  struct hipwright_entry* next;
};

enum { hipwright_table_buckets = 61 };

struct hipwright_table {
  long is_locked;
  uintptr_t last_new_key;
  struct hipwright_entry* buckets[hipwright_table_buckets];
};

// Every source has a table's definition, and the linker keeps one.
#define HIPWRIGHT_SHARED_TABLE(name) HIPWRIGHT_ONE_COPY struct hipwright_table name = {0, 0, {0}}

#ifdef _MSC_VER
#include <intrin.h>
#define HIPWRIGHT_EXCHANGE(place, value) _InterlockedExchange(place, value)
#else
#define HIPWRIGHT_EXCHANGE(place, value) __atomic_exchange_n(place, value, __ATOMIC_ACQ_REL)
#endif

static inline void hipwright_table_lock(struct hipwright_table* table) {
  while (HIPWRIGHT_EXCHANGE(&table->is_locked, 1)) {
  }
}

static inline void hipwright_table_unlock(struct hipwright_table* table) { HIPWRIGHT_EXCHANGE(&table->is_locked, 0); }

// The link that leads to a key's entry, or else the null that ends its bucket. The table must be locked.
static inline struct hipwright_entry** hipwright_table_link(struct hipwright_table* table, uintptr_t key) {
  struct hipwright_entry** link = &table->buckets[key % hipwright_table_buckets];
  while (*link && (*link)->key != key) link = &(*link)->next;
  return link;
}

// Gives 1, then 2, and so on.
static inline uintptr_t hipwright_table_new_key(struct hipwright_table* table) {
  hipwright_table_lock(table);
  const uintptr_t key = ++table->last_new_key;
  hipwright_table_unlock(table);
  return key;
}

// Gives zero for a key that has no value.
static inline uintptr_t hipwright_table_get(struct hipwright_table* table, uintptr_t key) {
  hipwright_table_lock(table);
  const struct hipwright_entry* entry = *hipwright_table_link(table, key);
  const uintptr_t value = entry ? entry->value : 0;
  hipwright_table_unlock(table);
  return value;
}

// Gives zero if there is no memory for a new entry.
static inline int hipwright_table_set(struct hipwright_table* table, uintptr_t key, uintptr_t value) {
  hipwright_table_lock(table);
  struct hipwright_entry** link = hipwright_table_link(table, key);
  if (!*link) *link = (struct hipwright_entry*)calloc(1, sizeof **link);
  struct hipwright_entry* entry = *link;
  if (entry) {
    entry->key = key;
    entry->value = value;
  }
  hipwright_table_unlock(table);
  return entry != 0;
}

// Removes a key, and gives the value that it had.
static inline uintptr_t hipwright_table_take(struct hipwright_table* table, uintptr_t key) {
  hipwright_table_lock(table);
  struct hipwright_entry** link = hipwright_table_link(table, key);
  struct hipwright_entry* entry = *link;
  if (entry) *link = entry->next;
  hipwright_table_unlock(table);
  const uintptr_t value = entry ? entry->value : 0;
  free(entry);
  return value;
}
