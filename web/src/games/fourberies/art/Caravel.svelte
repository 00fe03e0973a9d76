<script lang="ts"></script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <g fill="none" stroke="#2b1a2e" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">
    <path d="M2 24H11L12 28H29L32 25H38Q36 34 30 37H9Q3 33 2 24ZM11 6Q20 4 29 6Q33 15 29 25Q20 22 11 25Q14 15 11 6ZM9 9V22H1.5Q3 14 9 9ZM32 10Q38 15 38 22H33Z" fill="#f8eed7" stroke-width="3.6" stroke="#f8eed7" opacity="0.75"/>
    <path d="M20 2V29M9 8V25" stroke-width="1.6"/>
    <path d="M20 1.2 27 2.4 20 4.4Z" fill="#f2b632" stroke-width="0.8"/>
    <path d="M9 9V22H1.5Q3 14 9 9Z" fill="currentColor"/>
    <path d="M32 10Q38 15 38 22H33Z" fill="currentColor"/>
    <path d="M11 6Q20 4 29 6Q33 15 29 25Q20 22 11 25Q14 15 11 6Z" fill="currentColor"/>
    <path d="M27 6H29Q33 15 29 25L26.5 24Q30 15 27 6Z" fill="#2b1a2e" stroke="none" opacity="0.2"/>
    <path d="M2 24H11L12 28H29L32 25H38Q36 34 30 37H9Q3 33 2 24Z" fill="#bd8752"/>
    <path d="M5.5 32H34.5Q33 35 30 36.4H9Z" fill="#8a5a36" stroke="none"/>
    <path d="M5 30.5H34.5" stroke="#f2b632" stroke-width="1.2"/>
    <path d="M2 24H11L12 28H29L32 25H38Q36 34 30 37H9Q3 33 2 24Z"/>
  </g>
</svg>
