#!/bin/sh
# Holds a two-turn conversation over HTTP with curl alone, then reads a past iteration.
#   threadlog serve &
#   sh examples/chat.sh THREAD_ID
set -eu
server=${THREADLOG_SERVER:-http://127.0.0.1:8470}

# Any id works once each of its bytes is percent-encoded.
thread=$(printf %s "${1:-support/curl}" | od -An -v -tx1 | tr -d '\n' | tr -s ' ' % | sed 's/%$//')

# api PATH QUERY [CURL OPTION...]. The token goes through standard input, where `ps` cannot see it.
api() {
  url="$server/v1/$1?thread_id=$thread$2"
  shift 2
  printf 'Authorization: Bearer %s\n' "${THREADLOG_TOKEN:-}" |
    curl --silent --show-error --fail-with-body --header @- \
      --header 'Content-Type: application/json' "$@" "$url"
  echo
}

say() {
  api thread/messages "" --data "{\"messages\": [{\"role\": \"$1\", \"content\": \"$2\"}]}"
}

say user "My name is Ada."
say assistant "Hello, Ada."
say user "What is my name?"
echo "What the model would get for the second turn:"
api thread/context "&max_tokens=8000"
say assistant "Your name is Ada."

echo "The thread just before the first reply:"
api thread/state "&iteration=0"
