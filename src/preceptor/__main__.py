"""The program's start. An agent runs `preceptor tool call` at every step, so that skips the slow imports."""

import os
import sys


def main() -> None:
    words, url = sys.argv[1:], os.environ.get("PRECEPTOR_MCP_URL", "")
    if "--url" in words[:-1]:
        place = words.index("--url")
        words, url = words[:place] + words[place + 2 :], words[place + 1]
    is_plain_call = words[:2] == ["tool", "call"] and len(words) in (3, 4)
    if url and is_plain_call and not any(word.startswith("-") and word != "-" for word in words):
        from preceptor.serving.shell_client import call

        return call(url, *words[2:])
    from preceptor import cli

    return cli.main()


if __name__ == "__main__":
    main()
