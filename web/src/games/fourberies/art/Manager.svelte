<script lang="ts"></script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <g fill="none" stroke="#2b1a2e" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round">
    <path d="M15 20Q13 29 8 35V38H30V35Q25 29 23 20ZM6 8Q10 10 13 8L14 3Q19 1.5 24 3L25 8Q28 9 31 7Q29 13 19 12.5Q8 14 6 8ZM12.5 15a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0ZM34 8V38" fill="#f8eed7" stroke-width="3.6" stroke="#f8eed7" opacity="0.75"/>
    <path d="M34 8V37.5" stroke-width="3.8"/>
    <path d="M34 8V37.5" stroke="#bd8752" stroke-width="1.6"/>
    <circle cx="34" cy="6.5" r="2.8" fill="#f2b632"/>
    <path d="M23 24 32 25" stroke-width="6"/>
    <path d="M23 24 32 25" stroke="currentColor" stroke-width="3.4"/>
    <path d="M15 20Q13 29 8 35V38H30V35Q25 29 23 20Z" fill="currentColor"/>
    <path d="M21 22H23Q25 29 30 35V38H24Z" fill="#2b1a2e" stroke="none" opacity="0.22"/>
    <path d="M8.5 35H29.5" stroke-width="1.1"/>
    <path d="M19 28h0M19 31.5h0" stroke="#ffe28a" stroke-width="1.8"/>
    <path d="M14 20 19 26 24 20Z" fill="#fffaf0" stroke-width="1.1"/>
    <circle cx="19" cy="15" r="6.5" fill="#f4c29a"/>
    <path d="M16.5 15.5h0M21.5 15.5h0" stroke-width="1.7"/>
    <path d="M15.5 18q2 1 3.5-.4q1.5 1.4 3.5.4" stroke-width="1.1"/>
    <path d="M6 8Q10 10 13 8L14 3Q19 1.5 24 3L25 8Q28 9 31 7Q29 13 19 12.5Q8 14 6 8Z" fill="currentColor"/>
    <path d="M14.5 8Q19 9.5 24 8" stroke="#ffe28a" stroke-width="1.4"/>
    <path d="M15 8Q14 0 4 2Q6 8 15 8Z" fill="#fffaf0" stroke-width="1.1"/>
    <circle cx="33.5" cy="25" r="2.4" fill="#f4c29a" stroke-width="1.2"/>
  </g>
</svg>
