const tableInAddress = () => location.pathname.match(/\/t\/([^/]+)$/)?.[1] ?? null;

export const route = $state({ table: tableInAddress() });

addEventListener("popstate", () => (route.table = tableInAddress()));

export function goTo(table: string | null): void {
  history.pushState(null, "", table ? `t/${table}` : "./");
  route.table = table;
  scrollTo(0, 0);
}
