# The book's settings. docs/publishing.md describes them.
title: 알고노트
description: 그림을 만지며 배우는 재귀, 분할 정복, 동적 계획법, 탐색
answers: public

order:
  - 00-guide
  - part: 1부 재귀에서 동적 계획법까지
    notebooks: ["0[1-8]-*"]
  - part: 2부 코딩 테스트의 단골 유형
    # Every lesson that is not named elsewhere, so also a new one.
    notebooks: ["*"]
  - 15-choosing
  - problems
  - 16-glossary
  - 17-jupyter
