# The book's settings. docs/publishing.md describes them.
title: 알고노트
description: 그림을 직접 조작하며 배우는 코딩 테스트 알고리즘
answers: public

order:
  - 00-guide
  - part: 1부 재귀에서 동적 계획법까지
    notebooks: ["0[1-8]-*"]
  - part: 2부 코딩 테스트의 단골 유형
    notebooks: [09-backtracking, "1[0-4]-*"]
  - part: 중간 점검과 참고 자료
    notebooks: ["1[5-7]-*"]
  - part: 3부 기업 코딩 테스트의 전 범위
    # Every lesson that is not named elsewhere, so also a new one.
    notebooks: ["*"]
  - problems
